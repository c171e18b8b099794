@echo off
rem Makes the class-data archive that cairn.cmd names in CAIRN_ARCHIVE, from the classes that the
rem everyday commands load in a scratch home. The log marks the attempt, so a failure is not repeated.
setlocal DisableDelayedExpansion
if not defined CAIRN_ARCHIVES exit /b 1
if not exist "%CAIRN_ARCHIVES%" mkdir "%CAIRN_ARCHIVES%"
if not exist "%CAIRN_ARCHIVES%" exit /b 1
del /f /q "%CAIRN_ARCHIVES%\*.jsa" "%CAIRN_ARCHIVES%\*.log"
set "SCRATCH=%TEMP%\cairn-train-%RANDOM%%RANDOM%"
mkdir "%SCRATCH%\project"
cd /d "%SCRATCH%\project"
if errorlevel 1 exit /b 1
call :train >"%CAIRN_ARCHIVE%.log" 2>&1
cd /d "%TEMP%"
rmdir /s /q "%SCRATCH%"
exit /b 0

:train
rem No setting of the user's may point these runs at a real project.
set "HOME=%SCRATCH%\home"
set "USERPROFILE=%SCRATCH%\home"
set "CAIRN_HOME=%SCRATCH%\home\.cairn"
set "CAIRN_ROOT=%SCRATCH%\project"
set "CAIRN_HOOK_TIMEOUT_MS=60000"
for %%v in (GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE CLAUDE_PROJECT_DIR) do set "%%v="
call :cairn init --store repo --yes
call :cairn decide Queue --why Simple --rejected Kafka --forbid dependency:kafkajs
call :cairn boot
call :cairn context --task Kafka
>..\event echo {"hook_event_name":"UserPromptSubmit","session_id":"1","prompt":"Use Kafka"}
call :cairn hook <..\event
>..\event echo {"hook_event_name":"PreToolUse","session_id":"2","tool_name":"Bash","tool_input":{"command":"npm install kafkajs"}}
call :cairn hook <..\event
"%CAIRN_JAVA%" -cp "%CAIRN_JAR%" dev.cairn.cli.process.OwnClasses "%CAIRN_JAR%" >>..\classes
"%CAIRN_JAVA%" -Xshare:dump -XX:SharedClassListFile=..\classes "-XX:SharedArchiveFile=%CAIRN_ARCHIVE%.part" -cp "%CAIRN_JAR%"
if errorlevel 1 exit /b 1
move "%CAIRN_ARCHIVE%.part" "%CAIRN_ARCHIVE%.jsa"
exit /b

rem Each run numbers its classes afresh, so only their names are kept.
:cairn
"%CAIRN_JAVA%" -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList=..\run -cp "%CAIRN_JAR%" dev.cairn.cli.Main %*
findstr /v /c:"@" /c:"#" /c:" source: " ..\run >..\named
(for /f "usebackq" %%c in ("..\named") do echo %%c) >>..\classes
exit /b
