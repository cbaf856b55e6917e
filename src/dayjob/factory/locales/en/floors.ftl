floor-too-large = It has { $count } cells. Hints and bots can take at most { $most }.
floor-in-parts = It is in { $count } separate parts, the smallest of size { $size }. Join them, or keep only one.
floor-no-machine = No machine can be built on it: there is no room for one with its supplies and reservoirs.
floor-bad-name = A floor's name is 1 to { $most } characters that can be seen.
floor-name-twice = Two floors are named { $name }.
