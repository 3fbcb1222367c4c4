find_package(Boost REQUIRED COMPONENTS context)

candybar_module(system PUBLIC candybar::graphics PRIVATE Boost::context)
