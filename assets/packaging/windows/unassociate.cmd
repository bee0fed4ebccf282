@echo off
rem Undoes associate.cmd. Games and settings stay.
setlocal
set "classes=HKCU\Software\Classes"

rem The extension is left alone if another program has taken it since.
set "owner="
for /f "tokens=*" %%L in ('reg query "%classes%\.gomoku" /ve 2^>nul') do set "owner=%%L"
if not defined owner goto program
if "%owner:~-11%"=="Gomoku.Game" reg delete "%classes%\.gomoku" /f >nul

:program
reg delete "%classes%\Gomoku.Game" /f >nul 2>nul
reg delete "%classes%\gomoku" /f >nul 2>nul
echo Gomoku no longer opens .gomoku files and gomoku:// invitations.
pause
