@echo off
rem Builds Tragus when its source has changed, then runs it. Untested.
setlocal
set "TRAGUS_ROOT=%~dp0"
set "app=%~dp0target\app"

findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%JAVA_HOME%\release" >nul 2>&1
if errorlevel 1 (
  echo tragus: no JDK 25 was found. Install one, such as Eclipse Temurin 25, and point JAVA_HOME at it. 1>&2
  exit /b 1
)

if not exist "%app%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TRAGUS_ROOT; $built = (Get-Item target\app\built).LastWriteTime; exit @(@(Get-Item pom.xml) + @(Get-ChildItem src\main, resources -Recurse) | Where-Object LastWriteTime -gt $built).Count" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
  echo tragus: Maven is needed to build Tragus. Install Maven 3.8 or later. 1>&2
  exit /b 1
)
echo Building Tragus. The first time, this takes a minute or two. 1>&2
if not exist "%app%" mkdir "%app%"
call mvn -B -q -f "%TRAGUS_ROOT%pom.xml" -Dquick -Dmaven.test.skip package >"%app%\build.log" 2>&1 <nul
if errorlevel 1 (
  echo tragus: the build failed. Its output is in "%app%\build.log". 1>&2
  exit /b 1
)
echo built>"%app%\built"

:run
"%JAVA_HOME%\bin\java" -XX:MaxRAMPercentage=60 -Xlog:disable "-Dorg.sqlite.lib.path=%app%\native" %TRAGUS_OPTS% -jar "%app%\tragus.jar" %*
exit /b %errorlevel%
