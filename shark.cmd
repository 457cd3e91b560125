@echo off
rem Runs Shark Replay. In a checkout it first builds the jar if that is missing.
rem It uses the Java that came with it, else the one in JAVA_HOME, else the one on the PATH.
setlocal
set "JAVA="
for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "JAVA=%~dp0runtime\bin\java.exe"
set "VERSION="
if not defined JAVA goto refuse_java
if not exist "%JAVA%" goto refuse_java

set "JAR=%~dp0lib\shark.jar"
if not exist "%~dp0pom.xml" goto find_archive

rem The log stays until a build has succeeded, so half a jar is never run. While it is open, it is also the lock.
set "JAR=%~dp0replay-cli\target\shark.jar"
set "LOG=%~dp0replay-cli\target\unfinished-build.log"
if exist "%LOG%" goto build
if exist "%JAR%" goto find_archive

:build
call :require_java
if errorlevel 1 goto refuse_java
if not exist "%~dp0replay-cli\target" mkdir "%~dp0replay-cli\target"
if exist "%LOG%" del "%LOG%" 2>nul
if exist "%LOG%" goto busy
echo shark: building "%JAR%" 1>&2
call mvn --batch-mode --quiet -f "%~dp0pom.xml" -Dmaven.test.skip -Dassembly.skipAssembly -Dmaven.jar.forceCreation package >"%LOG%" 2>&1
if errorlevel 1 goto failed
del "%LOG%"

:find_archive
rem Java starts several times as fast from an archive of its classes, which fits one Java and one jar.
for %%J in ("%JAVA%") do set "KEY=%%~zJ%%~tJ"
for %%F in ("%JAR%") do set "KEY=%KEY%-%%~zF%%~tF"
set "KEY=%KEY: =%"
set "KEY=%KEY:/=%"
set "KEY=%KEY::=%"
set "ARCHIVE=%JAR%.%KEY%.jsa"
rem The marker says that the archive has been tried. Java runs without an archive whose checksum is wrong,
rem and the program then deletes the marker.
set "MARKER=%ARCHIVE%.sound"
if exist "%ARCHIVE%" if exist "%MARKER%" goto run
call :require_java
if errorlevel 1 goto refuse_java
call :prepare_archive <nul >nul 2>&1

:run
set "SHARING="
if exist "%ARCHIVE%" for %%F in ("%ARCHIVE%") do if not "%%~zF"=="0" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%" -XX:+VerifySharedSpaces "-Dshark.archiveMarker=%MARKER%"

rem The same choices as in the launcher for Unix, which says why.
set "JIT=-XX:Tier3BackEdgeThreshold=2000 -XX:FreqInlineSize=80 -XX:LoopUnrollLimit=0"
if "%~1"=="inspect" set "JIT=%JIT% -XX:TieredStopAtLevel=1"
if "%~1"=="check" set "JIT=%JIT% -XX:TieredStopAtLevel=1"
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:MaxNewSize=32m -XX:-UsePerfData -Xlog:disable %JIT% %SHARING% %SHARK_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:prepare_archive
if exist "%ARCHIVE%" call :drop_if_refused "%ARCHIVE%"
if not exist "%ARCHIVE%" call :make_archive
type nul >"%MARKER%"
exit /b

:make_archive
set "DRAFT=%ARCHIVE%.%RANDOM%"
type nul >"%DRAFT%.list"
if not exist "%DRAFT%.list" exit /b
for %%F in ("%JAR%.*.jsa" "%JAR%.*.jsa.sound") do del /f "%%~F"
"%JAVA%" -Xshare:off -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%DRAFT%.list" -Dshark.warmUp=true -jar "%JAR%"
"%JAVA%" -Xshare:dump -XX:+UseG1GC "-XX:SharedClassListFile=%DRAFT%.list" "-XX:SharedArchiveFile=%DRAFT%" -cp "%JAR%"
call :drop_if_refused "%DRAFT%"
if exist "%DRAFT%" move /y "%DRAFT%" "%ARCHIVE%"
del /f "%DRAFT%.list" "%DRAFT%"
rem An empty file notes that this Java cannot make one.
if not exist "%ARCHIVE%" type nul >"%ARCHIVE%"
exit /b

:drop_if_refused
"%JAVA%" -Xshare:on -XX:+VerifySharedSpaces "-XX:SharedArchiveFile=%~1" -jar "%JAR%" --version
if not "%ERRORLEVEL%"=="0" del /f "%~1"
exit /b

rem Sets VERSION, and fails if it is before 17. A version that cannot be read is left to the check in the jar.
:require_java
set "MAJOR=17"
for /f "tokens=2,3" %%A in ('call "%JAVA%" -version 2^>^&1') do if "%%A"=="version" set "VERSION=%%~B"
if defined VERSION for /f "delims=.-+" %%M in ("%VERSION%") do set "MAJOR=%%M"
if %MAJOR% lss 17 exit /b 1
exit /b 0

:busy
echo shark: another window is building the jar; try again when it is done 1>&2
exit /b 2

:failed
echo shark: the build failed: 1>&2
type "%LOG%" 1>&2
exit /b 2

rem This file is in CP949, the code page of a Korean console. Any other console gets English.
:refuse_java
set "PLACE=PATH"
if defined JAVA_HOME set "PLACE=JAVA_HOME"
set "LANGUAGE=%SHARK_LANG%."
:find_language
if "%~1"=="--lang" set "LANGUAGE=%~2."
shift
if not "%~1"=="" goto find_language
set "PAGE=0"
for /f "tokens=2 delims=:." %%P in ('chcp 2^>nul') do set /a "PAGE=%%P"
if %PAGE%==0 for /f "tokens=3" %%P in ('reg query HKLM\SYSTEM\CurrentControlSet\Control\Nls\CodePage /v OEMCP') do set "PAGE=%%P"
if /i "%LANGUAGE:~0,2%"=="en" set "PAGE=0"
if %PAGE%==949 goto refuse_in_korean
set "FOUND=found no Java in %PLACE%"
if defined VERSION set "FOUND=found Java %VERSION%"
>&2 echo shark: %FOUND%, but JDK 17 or later is needed: install one from https://adoptium.net and set JAVA_HOME to it.
exit /b 2

:refuse_in_korean
set "FOUND=%PLACE%에 Java가 없지만 JDK"
if defined VERSION set "FOUND=찾은 Java 버전은 %VERSION%이지만 JDK"
>&2 echo shark: %FOUND% 17 이상이 필요하니, https://adoptium.net 에서 설치하고 JAVA_HOME에 그 폴더를 지정하세요.
exit /b 2
