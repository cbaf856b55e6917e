## A file as a whole
file-empty = it is empty
file-too-large = larger than { $size }, which is the limit
file-not-whole = this is not whole text; it may have been cut short
file-newer = { $version } is from a newer dayjob; this one reads { $newest }
file-no-format = there is no format { $version }; this dayjob reads { $newest }
file-is-a-list = this is a list; give one { $kind }{ $advice }, without [ ]
file-is-another = this is a { $other }, not a { $kind }
file-kind = { $id ->
       *[other] { $kind }
    }

## Its JSON
slip = not valid JSON ({ $cause })
slip-place = line { $line }, column { $column }
slip-cut-short = it stops before its closing bracket, so it may have been cut short
slip-comma = a trailing comma; remove it
slip-curly-quote = a curly quote; JSON takes only the straight one, "
slip-single-quote = a single quote; JSON takes only the double one, "
slip-full-width = a full-width mark; type the plain one
slip-comment = a comment, which JSON does not allow
slip-nan = NaN and Infinity are not JSON numbers
slip-fence = a Markdown fence; remove its line
slip-markup = this looks like a web page or XML
slip-rich-text = this is rich text; save it as plain text
slip-zero = a zero byte: the file is damaged, or is not text
slip-encoding = this is not UTF-8 or UTF-16 text (Big5 or Windows-1252?); save it as UTF-8
slip-half-escape = a \u escape is half a character
slip-too-deep = nested more than { $limit } deep, which is the limit
slip-long-number = a number has too many digits
slip-twice = the key { $key } is given twice, with different values
slip-other = { $id ->
       *[other] { $said }
    }

## Its values
json-int = a whole number
json-float = a decimal number
json-bool = true or false
json-str = text
json-array = a list
json-object = an object
json-either = { $one } or { $other }
read-expected = expected { $wanted }{ $rest }
read-wrong-type = expected { $wanted }, got { $got }
read-too-small = expected { $wanted } >= { $limit }
read-too-large = expected { $wanted } <= { $limit }
read-too-small-length = expected { $wanted } of length >= { $limit }
read-too-large-length = expected { $wanted } of length <= { $limit }
read-too-many = more than { $limit } items, which is the limit
read-not-one-of = { $value } is not one of { $choices }
read-not-a = { $value } is not { $what }
read-not-an-object = expected an object in curly brackets, got { $value }
read-twice = { $key } is given twice, with different values
read-missing = "{ $key }" is missing
read-no-further = the check stops after { $limit } problems; mend these, and check again
