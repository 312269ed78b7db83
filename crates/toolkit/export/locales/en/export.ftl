exists = it already exists, and nothing is overwritten; choose another name
not_empty = the folder is not empty (it holds { $entry }); choose a new or empty one
invalid_test = test { $name } is not valid, which is a fault of this program
out_of_bounds = { $file } is past the bounds that the exported statement sets, so it cannot be a test

## A package's statement

limits = Standard input and output; { $seconds } s and { $megabytes } MB a test.
sample_input = Sample Input
sample_output = Sample Output
examples = Examples
scoring =
    ## Scoring

    A test belongs to the first group that it fits. A group gives its points only if all its tests pass. The examples give none.

    { $groups }
scored_group = - Group { $number }, tests { $first }–{ $last }, { $points } points: { $about }{ $includes_earlier ->
        [true] . All the groups above must pass too.
       *[false] { "." }
    }

## A worksheet

variant_title = { $title }. Variant { $number }
student_name = Name:
student_answer = Answer:
key_title = { $title }: the key
key_made_with = Made with --count { $count } --seed { $seed }. A route is spelt as the replay command takes it, and others may be just as good.
variant_answer = Variant { $number }: { $answer }
