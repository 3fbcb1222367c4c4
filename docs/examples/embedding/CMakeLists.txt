cmake_minimum_required(VERSION 3.22)
project(Embedding LANGUAGES CXX)

# Candybar's own sources, if they are named, or else the installed core.
if(CANDYBAR_SOURCES)
  include(FetchContent)
  FetchContent_Declare(Candybar SOURCE_DIR ${CANDYBAR_SOURCES})
  FetchContent_MakeAvailable(Candybar)
else()
  find_package(Candybar 0.2 REQUIRED)
endif()

add_executable(embedding main.cpp)
target_link_libraries(embedding PRIVATE candybar::launch)
