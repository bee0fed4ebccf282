@echo off
rem Undoes associate.cmd. Games and settings stay.
setlocal
set "classes=HKCU\Software\Classes"

rem An extension is left alone if another program has taken it since.
set "owner="
for /f "tokens=*" %%L in ('reg query "%classes%\.gomoku" /ve 2^>nul') do set "owner=%%L"
if not defined owner goto sets
if "%owner:~-11%"=="Gomoku.Game" reg delete "%classes%\.gomoku" /f >nul

:sets
set "owner="
for /f "tokens=*" %%L in ('reg query "%classes%\.gomoku-set" /ve 2^>nul') do set "owner=%%L"
if not defined owner goto results
if "%owner:~-11%"=="Gomoku.Game" reg delete "%classes%\.gomoku-set" /f >nul

:results
set "owner="
for /f "tokens=*" %%L in ('reg query "%classes%\.gomoku-results" /ve 2^>nul') do set "owner=%%L"
if not defined owner goto program
if "%owner:~-11%"=="Gomoku.Game" reg delete "%classes%\.gomoku-results" /f >nul

:program
reg delete "%classes%\Gomoku.Game" /f >nul 2>nul
reg delete "%classes%\gomoku" /f >nul 2>nul
echo Gomoku no longer opens .gomoku, .gomoku-set and .gomoku-results files, and gomoku:// invitations.
pause
