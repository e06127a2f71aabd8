tiller_add_test(recipes SOURCES recipes_test.cpp)
