cmake_minimum_required(VERSION 3.16)
project(hanoi_examples C)

find_package(hanoi 1 REQUIRED)
foreach(name solve jump check)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE hanoi::hanoi)
endforeach()
