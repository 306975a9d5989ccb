# The racer's rules use no floating point and no SFML. Checked in the sources and in the machine code.
# RULES is the rules' library, and WITNESS one that has both, to show that these checks can see them.

function(mentions file pattern result)
    execute_process(COMMAND ${ARGN} "${file}" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "${pattern}" found "${listing}")
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

function(forbid what pattern)
    mentions("${WITNESS}" "${pattern}" in_witness ${ARGN})
    mentions("${RULES}" "${pattern}" in_rules ${ARGN})
    if(NOT in_witness)
        message(FATAL_ERROR "The check for ${what} finds none even in ${WITNESS}")
    elseif(in_rules)
        message(FATAL_ERROR "The rules use ${what}: ${in_rules}")
    endif()
endfunction()

forbid("SFML" " sf::[A-Za-z]+" "${NM}" --demangle)
# x86-64, then Arm.
forbid("floating point" "\t(v?(add|sub|mul|div|u?comi|sqrt)s[sd]|v?cvt[a-z0-9]+|f(add|sub|mul|div|cmpe?|cvt[a-z]*))[ \t]"
    "${OBJDUMP}" --disassemble --no-show-raw-insn)

file(GLOB_RECURSE sources "${SOURCE}/src/race/*" "${SOURCE}/include/pothole/race/*")
foreach(source IN LISTS sources)
    file(STRINGS "${source}" lines REGEX "^[^/]*(^|[^A-Za-z_])(float|double|SFML|cmath)[^A-Za-z_]")
    if(lines)
        message(FATAL_ERROR "${source}: ${lines}")
    endif()
endforeach()
