# The built-in fonts come from the system's packages, and go beside the programs with their licences.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts" "$ENV{WINDIR}/Fonts")
find_file(DUNLIN_DEFAULT_FONT Inter-Medium.otf PATHS ${font_folders} PATH_SUFFIXES opentype/inter inter rsms-inter-fonts
          DOC "The default font (Debian: fonts-inter)" REQUIRED)
find_file(DUNLIN_CJK_FONT NAMES DroidSansFallbackFull.ttf DroidSansFallback.ttf PATHS ${font_folders}
          PATH_SUFFIXES truetype/droid droid google-droid-sans-fonts
          DOC "The Chinese and Japanese fallback font (Debian: fonts-droid-fallback)" REQUIRED)
find_file(DUNLIN_DEFAULT_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-inter NO_DEFAULT_PATH)
find_file(DUNLIN_CJK_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-droid-fallback NO_DEFAULT_PATH)

set(DUNLIN_DATA_DIR "${PROJECT_BINARY_DIR}/share/dunlin")
configure_file("${DUNLIN_DEFAULT_FONT}" "${DUNLIN_DATA_DIR}/dunlin-fonts/default.otf" COPYONLY)
configure_file("${DUNLIN_CJK_FONT}" "${DUNLIN_DATA_DIR}/dunlin-fonts/cjk.ttf" COPYONLY)
foreach(font DEFAULT CJK)
    string(TOLOWER ${font} name)
    if(DUNLIN_${font}_FONT_LICENCE)
        configure_file("${DUNLIN_${font}_FONT_LICENCE}" "${DUNLIN_DATA_DIR}/dunlin-fonts/${name}-licence.txt" COPYONLY)
    else()
        message(WARNING "Set DUNLIN_${font}_FONT_LICENCE to the licence of ${DUNLIN_${font}_FONT} before you ship it")
    endif()
endforeach()
