; Installs for the current user, so it needs no administrator.
; handout.py defines VERSION, FOLDER (PyInstaller's output) and SETUP (the file to write).

Unicode true
!include MUI2.nsh

!define TITLE "Keeper's Screen"
!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "KeepersScreen.Campaign"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\KeepersScreen"

Name "${TITLE}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define MUI_ICON "app.ico"
!define MUI_UNICON "app.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be deleted, and must not lose its libraries.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "${PROGRAM}"
  Delete "$INSTDIR\keeperscreen.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL "Close ${TITLE} first." /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram ; An older version's libraries must not mix with these.
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.keeper" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "${TITLE} campaign"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" `"${PROGRAM}" "%1"`
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString `"$INSTDIR\uninstall.exe"`
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR" ; Only if empty: a campaign may have been saved here.
  Delete "$SMPROGRAMS\${TITLE}.lnk"

  DeleteRegKey HKCU "${CLASSES}\.keeper"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshFileTypes
SectionEnd
