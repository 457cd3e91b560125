@echo off
rem Runs Shark Replay. In a checkout it first builds the jar if that is missing.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAR=%~dp0lib\shark.jar"
if not exist "%~dp0pom.xml" goto run

rem The log stays until a build has succeeded, so half a jar is never run. While it is open, it is also the lock.
set "JAR=%~dp0replay-cli\target\shark.jar"
set "LOG=%~dp0replay-cli\target\unfinished-build.log"
if exist "%LOG%" goto build
if exist "%JAR%" goto run

:build
if not exist "%~dp0replay-cli\target" mkdir "%~dp0replay-cli\target"
if exist "%LOG%" del "%LOG%" 2>nul
if exist "%LOG%" goto busy
echo shark: building "%JAR%" 1>&2
call mvn --batch-mode --quiet -f "%~dp0pom.xml" -Dmaven.test.skip -Dassembly.skipAssembly -Dexec.skip -Dmaven.jar.forceCreation package >"%LOG%" 2>&1
if errorlevel 1 goto failed
del "%LOG%"

:run
rem Java starts several times as fast from an archive of its classes, which fits one Java and one jar.
set "EXE=%JAVA%.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "EXE=%%~$PATH:J"
for %%J in ("%EXE%") do set "KEY=%%~zJ%%~tJ"
for %%F in ("%JAR%") do set "KEY=%KEY%-%%~zF%%~tF"
set "KEY=%KEY: =%"
set "KEY=%KEY:/=%"
set "KEY=%KEY::=%"
set "ARCHIVE=%JAR%.%KEY%.jsa"
if not exist "%ARCHIVE%" call :archive <nul >nul 2>&1
set "SHARING="
if exist "%ARCHIVE%" for %%F in ("%ARCHIVE%") do if not "%%~zF"=="0" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"

rem The same choices as in the launcher for Unix, which says why.
set "JIT=-XX:Tier3BackEdgeThreshold=2000 -XX:FreqInlineSize=80 -XX:LoopUnrollLimit=0"
if "%~1"=="inspect" set "JIT=%JIT% -XX:TieredStopAtLevel=1"
if "%~1"=="check" set "JIT=%JIT% -XX:TieredStopAtLevel=1"
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:MaxNewSize=32m -XX:-UsePerfData -Xlog:disable %JIT% %SHARING% %SHARK_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:archive
set "DRAFT=%ARCHIVE%.%RANDOM%"
type nul >"%DRAFT%.list"
if not exist "%DRAFT%.list" exit /b
for %%F in ("%JAR%.*.jsa") do del /f "%%~F"
"%JAVA%" -Xshare:off -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%DRAFT%.list" -Dshark.warmUp=true -jar "%JAR%"
"%JAVA%" -Xshare:dump -XX:+UseG1GC "-XX:SharedClassListFile=%DRAFT%.list" "-XX:SharedArchiveFile=%DRAFT%" -cp "%JAR%"
if not errorlevel 1 move /y "%DRAFT%" "%ARCHIVE%"
del /f "%DRAFT%.list" "%DRAFT%"
rem An empty one notes that this Java has been tried.
if not exist "%ARCHIVE%" type nul >"%ARCHIVE%"
exit /b

:busy
echo shark: another window is building the jar; try again when it is done 1>&2
exit /b 2

:failed
echo shark: the build failed: 1>&2
type "%LOG%" 1>&2
exit /b 2
