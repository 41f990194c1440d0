hanoi_find(json-c json-c/json.h libjson-c-dev)

file(GLOB sources CONFIGURE_DEPENDS *.c batch/*.c terminal/*.c)
add_executable(hanoi_command ${sources})
target_include_directories(hanoi_command PRIVATE .)
target_link_libraries(hanoi_command PRIVATE hanoi_objects deps::json-c)
set_target_properties(hanoi_command PROPERTIES
  OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
