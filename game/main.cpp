#include "demo.hpp"

int main(int argc, char** argv) {
    demo::Demo demo;
    return demo.app().run(argc, argv, [&demo](dunlin::App& /*app*/) { demo.start(); });
}
