@echo off
rem Starts Cairn from a distribution, or from a clone that it builds when there is no build.
setlocal DisableDelayedExpansion
set "CAIRN_LAUNCHER=%~f0"
set "CAIRN_JAR=%~dp0..\lib\cairn.jar"
if not exist "%CAIRN_JAR%" set "CAIRN_JAR=%~dp0..\cairn-cli\target\cairn.jar"

rem Looking on PATH alone keeps a java.exe in the project's folder from being run.
for %%j in (java.exe) do set "CAIRN_JAVA=%%~$PATH:j"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "CAIRN_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0..\runtime\bin\java.exe" set "CAIRN_JAVA=%~dp0..\runtime\bin\java.exe"
if not defined CAIRN_JAVA goto no_java
if exist "%CAIRN_JAR%" goto run

if "%~1"=="hook" exit /b 0
>&2 echo cairn: building, which takes about a minute the first time
call "%~dp0..\mvnw.cmd" -f "%~dp0..\pom.xml" -B -q -Dquick -Dmaven.test.skip -Dserver-jar.skip=true -pl cairn-cli -am package <nul >&2 || exit /b 1

:run
rem A class-data archive fits one jar and one Java, so its name holds the sizes of both.
for %%j in ("%CAIRN_JAR%") do set "CAIRN_ARCHIVES=%%~dpj"
set "CAIRN_ARCHIVES=%CAIRN_ARCHIVES%archives"
for %%j in ("%CAIRN_JAR%") do set "CAIRN_ARCHIVE=%CAIRN_ARCHIVES%\%%~zj"
for %%j in ("%CAIRN_JAVA%\..\..\lib\modules") do set "CAIRN_ARCHIVE=%CAIRN_ARCHIVE%-%%~zj"
rem A process in the background would hold the caller's pipes open, so these commands make it and wait.
set "CAIRN_TRAINS="
for %%c in (--version setup install) do if "%~1"=="%%c" set "CAIRN_TRAINS=true"
if defined CAIRN_TRAINS if not exist "%CAIRN_ARCHIVE%.log" call "%~dp0support\train.cmd" <nul >nul 2>&1
set "CAIRN_SHARING="
if exist "%CAIRN_ARCHIVE%.jsa" set CAIRN_SHARING=-Xshare:auto "-XX:SharedArchiveFile=%CAIRN_ARCHIVE%.jsa"

rem Options that the user set may choose another collector or a smaller heap.
set "CAIRN_MEMORY=-XX:+UseSerialGC -Xms112m -Xmn48m"
for %%v in (CAIRN_JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%v set "CAIRN_MEMORY="
rem As arguments, Java would get only the characters of the system's code page.
set CAIRN_ARGUMENTS=%*
"%CAIRN_JAVA%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData %CAIRN_MEMORY% %CAIRN_SHARING% -Xlog:disable -Xlog:all=error:stderr -XX:+DisplayVMOutputToStderr "-Dcairn.launcher=%CAIRN_LAUNCHER%" %CAIRN_JAVA_OPTS% -cp "%CAIRN_JAR%" dev.cairn.cli.Main
exit /b %ERRORLEVEL%

:no_java
if "%~1"=="hook" exit /b 0
>&2 echo cairn: Java was not found. Install Java 17 or newer, or set JAVA_HOME.
exit /b 1
