find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(candybar ${sources})
candybar_configure(candybar)
target_link_libraries(candybar PRIVATE candybar::launch CLI11::CLI11
  $<TARGET_NAME_IF_EXISTS:candybar::testing> $<TARGET_NAME_IF_EXISTS:candybar::window>)
target_compile_definitions(candybar PRIVATE CANDYBAR_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and optimising CLI11 would double the time to compile it.
target_compile_options(candybar PRIVATE -O1)
set_target_properties(candybar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program finds what it ships with here, as it does once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/candybar)
foreach(folder midlets maps assets definitions templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/candybar/${folder}
    SYMBOLIC)
endforeach()
