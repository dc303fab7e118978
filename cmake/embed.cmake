# Builds FILES into TARGET and defines, in namespace hexplanet,
#   std::string_view FUNCTION(std::string_view name);
# which returns the bytes of the file with that name (no folder), or throws std::out_of_range.
function(hexplanet_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${ARGN} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DOUTPUT=${source} "-DFILES=${ARGN}" -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()
