@echo off
rem Makes a double-click open games, problem sets and results, and a click open gomoku:// invitations, for the current user only.
setlocal DisableDelayedExpansion
set "program=%~dp0gomoku.exe"
set "classes=HKCU\Software\Classes"
if not exist "%program%" goto missing

reg add "%classes%\Gomoku.Game" /ve /d "Gomoku game" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\Gomoku.Game\DefaultIcon" /ve /d "%program%,0" /f >nul
if errorlevel 1 goto failed
rem The carets keep the path between quotes for cmd too, since it may hold an ampersand.
reg add "%classes%\Gomoku.Game\shell\open\command" /ve /f /d ^"\"%program%\" \"%%1\"^" >nul
if errorlevel 1 goto failed
reg add "%classes%\.gomoku" /ve /d Gomoku.Game /f >nul
if errorlevel 1 goto failed
reg add "%classes%\.gomoku-set" /ve /d Gomoku.Game /f >nul
if errorlevel 1 goto failed
reg add "%classes%\.gomoku-results" /ve /d Gomoku.Game /f >nul
if errorlevel 1 goto failed
reg add "%classes%\gomoku" /ve /d "URL:Gomoku invitation" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\gomoku" /v "URL Protocol" /f >nul
if errorlevel 1 goto failed
reg add "%classes%\gomoku\shell\open\command" /ve /f /d ^"\"%program%\" \"%%1\"^" >nul
if errorlevel 1 goto failed
echo Gomoku now opens .gomoku, .gomoku-set and .gomoku-results files, and gomoku:// invitations.
pause
exit /b 0

:missing
echo gomoku.exe is not beside this file. Extract the whole zip first.
pause
exit /b 1

:failed
echo Windows refused the change.
pause
exit /b 1
