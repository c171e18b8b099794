@echo off
rem Runs Maven: the installed one if it is new enough, else the one pinned in .mvn\maven.properties.
setlocal
for %%m in (mvn.cmd) do set "MAVEN=%%~$PATH:m"
if not defined MAVEN goto pinned
cmd /c mvn -B -v 2>nul <nul | findstr /r /c:"Apache Maven 3\.[89]\." /c:"Apache Maven 3\.[1-9][0-9]\." /c:"Apache Maven [4-9]\." >nul
if not errorlevel 1 goto run

:pinned
for /f "usebackq tokens=1,* delims==" %%a in ("%~dp0.mvn\maven.properties") do if "%%a"=="version" set "PINNED=%%b"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "MAVEN=%MAVEN_USER_HOME%\wrapper\apache-maven-%PINNED%\bin\mvn.cmd"
if exist "%MAVEN%" goto run
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0.mvn\download-maven.ps1" "%MAVEN_USER_HOME%\wrapper" <nul || exit /b 1

:run
call "%MAVEN%" %*
exit /b %ERRORLEVEL%
