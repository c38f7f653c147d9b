# The built-in fonts come from the system, and go beside the programs with their licences.
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts"
    /Library/Fonts /System/Library/Fonts/Supplemental "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts" "$ENV{WINDIR}/Fonts")
set(DUNLIN_DATA_DIR "${PROJECT_BINARY_DIR}/share/dunlin")

# Takes the first of NAMES that is installed. A font is the same file for every target, so a sysroot is not searched.
function(_dunlin_font font file package)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "NAMES")
    find_file(DUNLIN_${font}_FONT NAMES ${arg_NAMES} PATHS ${font_folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              PATH_SUFFIXES opentype/inter inter rsms-inter-fonts truetype/droid droid google-droid-sans-fonts
                            truetype/dejavu dejavu-sans-fonts TTF
              DOC "A built-in font (Debian: ${package})")
    if(NOT DUNLIN_${font}_FONT)
        return()
    endif()
    configure_file("${DUNLIN_${font}_FONT}" "${DUNLIN_DATA_DIR}/dunlin-fonts/${file}" COPYONLY)

    list(GET arg_NAMES 0 packaged)
    if(DUNLIN_${font}_FONT MATCHES "/${packaged}$")
        find_file(DUNLIN_${font}_FONT_LICENCE copyright PATHS /usr/share/doc/${package}
                  NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    endif()
    string(TOLOWER ${font} name)
    if(DUNLIN_${font}_FONT_LICENCE)
        configure_file("${DUNLIN_${font}_FONT_LICENCE}" "${DUNLIN_DATA_DIR}/dunlin-fonts/${name}-licence.txt" COPYONLY)
    else()
        file(REMOVE "${DUNLIN_DATA_DIR}/dunlin-fonts/${name}-licence.txt")
        message(WARNING "Before you ship ${DUNLIN_${font}_FONT}, check that its licence allows that, and set "
                        "DUNLIN_${font}_FONT_LICENCE to the licence's file. DUNLIN_${font}_FONT chooses another font.")
    endif()
endfunction()

_dunlin_font(DEFAULT default.otf fonts-inter NAMES Inter-Medium.otf Inter-Medium.ttf DejaVuSans.ttf segoeui.ttf Arial.ttf)
_dunlin_font(CJK cjk.ttf fonts-droid-fallback
             NAMES DroidSansFallbackFull.ttf DroidSansFallback.ttf "Arial Unicode.ttf" msyh.ttc)

if(NOT DUNLIN_DEFAULT_FONT)
    message(FATAL_ERROR "No font was found. Install Inter, or set DUNLIN_DEFAULT_FONT to a TrueType or OpenType file.")
endif()
if(NOT DUNLIN_CJK_FONT)
    message(WARNING "Chinese and Japanese will not show. Install Droid Sans Fallback, or set DUNLIN_CJK_FONT.")
    configure_file("${DUNLIN_DEFAULT_FONT}" "${DUNLIN_DATA_DIR}/dunlin-fonts/cjk.ttf" COPYONLY)
endif()
