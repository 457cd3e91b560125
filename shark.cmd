@echo off
rem Runs Shark Replay. In a checkout it first builds the jar if that is missing.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAR=%~dp0lib\shark.jar"
if not exist "%~dp0pom.xml" goto run

set "JAR=%~dp0replay-cli\target\shark.jar"
if exist "%JAR%" goto run
call mvn --batch-mode --quiet -f "%~dp0pom.xml" -Dmaven.test.skip -Dassembly.skipAssembly -Dexec.skip package 1>&2
if errorlevel 1 exit /b 2

:run
"%JAVA%" -XX:+UseSerialGC %SHARK_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
