dunlin_module(ui
    SOURCES focus.cpp list.cpp painter.cpp pointer.cpp text_field.cpp ui.cpp widgets.cpp
    USES input render)
