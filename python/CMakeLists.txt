find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB headers ${PROJECT_SOURCE_DIR}/include/hanoi/*.h)
add_custom_command(OUTPUT _hanoi.c
  COMMAND Python::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/generate.py
          ${PROJECT_SOURCE_DIR}/include/hanoi _hanoi.c
  DEPENDS generate.py ${headers})

python_add_library(_hanoi MODULE WITH_SOABI ${CMAKE_CURRENT_BINARY_DIR}/_hanoi.c)
target_compile_options(_hanoi PRIVATE -w) # cffi's code, not ours
target_link_libraries(_hanoi PRIVATE hanoi_objects)
install(TARGETS _hanoi DESTINATION libhanoi)
