@echo off
rem Double-click this to start Overbear. Given arguments, it stands for the overbear command.
setlocal
title Overbear
if not exist "%~dp0scripts\launch.py" goto packed

rem 9009 means "no such command". The stub that leads to the Microsoft Store gives it too.
py "%~dp0scripts\launch.py" %*
if not "%errorlevel%"=="9009" goto ended
cls
python "%~dp0scripts\launch.py" %*

:ended
if "%errorlevel%"=="9009" goto no_python
if not "%errorlevel%"=="0" goto wait
exit /b 0

:packed
echo The rest of Overbear is not beside this file. If it is still in a zip, right-click the zip,
echo choose Extract All, and start it from the new folder. For the desktop, make a shortcut.
goto wait

:no_python
echo Python is not installed. Get it from https://www.python.org/downloads/ and try again.

:wait
pause
exit /b 1
