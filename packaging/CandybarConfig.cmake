# Read by find_package(Candybar). Each folder of the core is a target, such as candybar::phone.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/CandybarTargets.cmake)
