# Run by cpack on the files that it is about to pack: what Debian asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND gzip -9 --no-name ${share}/man/man1/janken.1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/notices.sh libcli11-dev libeigen3-dev
                        libfmt-dev libgmp-dev libhwy-dev liblemon-dev libsimdjson-dev
                        libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev
                OUTPUT_FILE ${share}/doc/janken/copyright COMMAND_ERROR_IS_FATAL ANY)
file(CHMOD ${share}/doc/janken/copyright PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
