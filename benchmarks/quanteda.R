# Usage: Rscript benchmarks/quanteda.R DICTIONARY.dic TEXTS.txt OUTPUT.tsv
arguments <- commandArgs(trailingOnly = TRUE)
suppressMessages(library(quanteda))
quanteda_options(threads = 2)
texts <- readLines(arguments[2], encoding = "UTF-8")
counts <- dfm(tokens_lookup(tokens(texts), dictionary(file = arguments[1])))
write.table(as.matrix(counts), arguments[3], sep = "\t", row.names = FALSE)
