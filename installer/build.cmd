@echo off
rem Builds the Windows app image, portable zip and MSI into target\installer. Untested.
rem Needs JAVA_HOME at a JDK 25, Maven, and for the MSI the WiX Toolset on the PATH.
setlocal
cd /d "%~dp0.."
set "out=target\installer"
set "input=target\installer\input"

rem A fresh build leaves no library of an earlier one behind.
if exist target\app rmdir /s /q target\app
if exist %out% rmdir /s /q %out%
call .\tragus.cmd --version || exit /b 1
for /f "tokens=2 delims==" %%v in ('findstr /b "version=" target\maven-archiver\pom.properties') do set "version=%%v"

xcopy /e /i /q target\app\lib %input%\lib || exit /b 1
xcopy /e /i /q target\app\native %input%\native || exit /b 1
xcopy /e /i /q installer\notices %input%\notices || exit /b 1
xcopy /e /i /q samples %input%\samples || exit /b 1
xcopy /e /i /q docs %input%\docs || exit /b 1
copy CHANGELOG.md %input% || exit /b 1
copy target\app\tragus.jar %input% || exit /b 1
copy LICENSE %input%\notices\Apache-2.0.txt || exit /b 1

"%JAVA_HOME%\bin\jpackage" @installer\image.options --name Tragus --app-version %version% --input %input% --dest %out% ^
  --icon installer\icon\tragus.ico --add-launcher tragus-cli=installer\windows\console.properties || exit /b 1
rmdir /s /q %input%
if "%~1"=="--image-only" exit /b 0

tar -a -cf %out%\tragus-%version%-windows-x86_64.zip -C %out% Tragus || exit /b 1

rem The upgrade code never changes: it is how a newer MSI replaces an older one.
"%JAVA_HOME%\bin\jpackage" --type msi --app-image %out%\Tragus --name Tragus --app-version %version% --dest %out% ^
  --vendor "The Tragus authors" --license-file LICENSE --win-menu --win-menu-group Tragus --win-dir-chooser ^
  --win-upgrade-uuid 6f1d3c52-8a47-4be9-9d20-53c7a1e4b086
