# CPack reads this before it packs anything.
if(CPACK_HEXPLANET_MISSING_LICENCES)
  message(FATAL_ERROR "The package would lack licences that must go with it. Configure again with "
                      "${CPACK_HEXPLANET_MISSING_LICENCES}")
endif()
