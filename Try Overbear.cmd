@echo off
rem Double-click this to open the practice table, which needs no Foundry.
if exist "%~dp0Start Overbear.cmd" goto demo
echo The rest of Overbear is not beside this file. If it is still in a zip, extract all of it.
pause
exit /b 1

:demo
"%~dp0Start Overbear.cmd" demo %*
