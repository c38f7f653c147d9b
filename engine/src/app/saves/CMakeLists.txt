target_sources(dunlin_app PRIVATE save_data.cpp save_file.cpp save_slot.cpp store.cpp)
target_link_libraries(dunlin_app PRIVATE utf8cpp)
