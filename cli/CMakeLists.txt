hanoi_find(json-c json-c/json.h libjson-c-dev)
hanoi_find(csv csv.h libcsv-dev)

file(GLOB sources CONFIGURE_DEPENDS *.c batch/*.c terminal/*.c)
add_executable(hanoi_command ${sources})
target_include_directories(hanoi_command PRIVATE .)
target_link_libraries(hanoi_command PRIVATE hanoi_objects deps::json-c deps::csv)
if(APPLE)
  target_link_libraries(hanoi_command PRIVATE iconv)
endif()
set_target_properties(hanoi_command PROPERTIES
  OUTPUT_NAME hanoi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
