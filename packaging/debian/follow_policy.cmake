# Makes the files that CPack has staged what Debian's policy asks for.

function(compress)
  execute_process(COMMAND gzip -9n ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Its copyright, its changelog, and where it departs from the policy.
function(add_papers share package)
  file(WRITE ${share}/lintian/overrides/${package}
    "# Candybar reads these fonts' files itself, and not through an X server.\n"
    "${package}: package-depends-on-an-x-font-package\n")

  set(folder ${share}/doc/${package})
  file(READ ${CPACK_CANDYBAR_SOURCE_DIR}/LICENSE licence)
  file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compiled_in.txt compiled_in)
  file(WRITE ${folder}/copyright "${licence}\n${compiled_in}")

  string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${folder}/changelog
    "candybar (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * The changes are in /usr/share/doc/candybar/CHANGELOG.md.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
  compress(${folder}/changelog)
endfunction()

set(share ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
if(EXISTS ${share})
  file(REMOVE ${share}/doc/candybar/LICENSE)
  add_papers(${share} candybar)
  file(GLOB pages ${share}/man/man1/*.1)
  compress(${pages})
  # Debian's zsh leaves site-functions to /usr/local.
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()

set(development ${CPACK_TEMPORARY_DIRECTORY}/development)
if(EXISTS ${development})
  add_papers(${development}/usr/share candybar-dev)
endif()

# Whatever the umask was.
execute_process(COMMAND chmod -R u+w,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
