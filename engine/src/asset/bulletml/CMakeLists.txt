target_sources(dunlin_asset PRIVATE calls.cpp compiler.cpp expression.cpp)
