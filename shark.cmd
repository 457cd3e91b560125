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
"%JAVA%" -XX:+UseSerialGC %SHARK_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:busy
echo shark: another window is building the jar; try again when it is done 1>&2
exit /b 2

:failed
echo shark: the build failed: 1>&2
type "%LOG%" 1>&2
exit /b 2
