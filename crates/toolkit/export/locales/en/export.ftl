exists = it already exists, and export overwrites nothing; choose another name
not_empty = the folder is not empty (it holds { $entry }); choose a new or empty one
invalid_test = test { $name } is not valid, which is a fault of this program

## A package's statement

limits = Standard input and output; { $seconds } s and { $megabytes } MB a test.
sample_input = Sample Input
sample_output = Sample Output
