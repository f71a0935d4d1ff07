#include "plugin.hpp"

int main() { return plugin_works() ? 0 : 1; }
