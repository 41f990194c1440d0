if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
# Vectors pass by value only between inlined functions, so their calling convention is moot.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat-security -Wno-psabi)
if(HANOI_WERROR)
  add_compile_options(-Werror)
endif()
if(HANOI_SANITIZE)
  add_compile_options(-fsanitize=${HANOI_SANITIZE} -fno-sanitize-recover=all -g -UNDEBUG)
  add_link_options(-fsanitize=${HANOI_SANITIZE})
endif()
# Small limits bring the reader's handling of long texts within reach of short inputs.
if(HANOI_FUZZERS)
  add_compile_definitions(HANOI_SMALL_LIMITS)
endif()

# Finds a library by a header and a name, as the imported target deps::NAME.
function(hanoi_find name header debian_package)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    message(FATAL_ERROR "lib${name} is missing: install ${debian_package}, or use scripts/run")
  endif()
  add_library(deps::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(deps::${name} PROPERTIES
    IMPORTED_LOCATION "${${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()
