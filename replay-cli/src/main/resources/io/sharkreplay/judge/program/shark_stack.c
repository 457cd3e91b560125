/* Linked with a solution on Linux, where no linker option sets the stack: it grows up to a limit of the process. */
#include <sys/resource.h>

__attribute__((constructor(101))) static void shark_raise_stack(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max < SHARK_STACK ? limit.rlim_max : SHARK_STACK;
        setrlimit(RLIMIT_STACK, &limit);
    }
}
