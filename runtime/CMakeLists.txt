# A folder depends only on those before it.
foreach(folder
    base suite graphics game map system rms media lcdui phone lua jvm launch testing window cli)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
