cmake_minimum_required(VERSION 3.25)
project(hanoi VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Shortest Tower of Hanoi solutions, and verdicts on other people's")

option(HANOI_COMMAND "Build the hanoi command" ON)
option(HANOI_TESTS "Build the tests and benchmarks" OFF)
option(HANOI_WERROR "Treat warnings as errors" OFF)
set(HANOI_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

include(GNUInstallDirs)
include(cmake/Flags.cmake)

add_subdirectory(src)
if(HANOI_COMMAND)
  add_subdirectory(cli)
endif()
if(HANOI_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
