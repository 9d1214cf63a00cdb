"""Prints a file's table as Python's csv and json modules read it, for evaluate-tables.ts."""
import csv
import json
import sys


def members(value, prefix=""):
    for name, member in value.items():
        yield prefix + name, member
        if isinstance(member, dict):
            yield from members(member, f"{prefix}{name}.")


path, *key = sys.argv[1:]
with open(path, newline="", encoding="utf-8-sig") as file:
    if path.lower().endswith(".json"):
        records = json.load(file)
        if key:
            records = dict(members(records))[key[0]]
        if isinstance(records, dict):
            records = [records]
        if all(isinstance(record, dict) for record in records):
            names = list(dict.fromkeys(name for record in records for name in record))
            rows = [[record.get(name) for name in names] for record in records]
        else:
            names = None
            rows = [record if isinstance(record, list) else [record] for record in records]
    else:
        delimiter = "\t" if path.lower().endswith(".tsv") else ","
        names, *rows = [row for row in csv.reader(file, delimiter=delimiter) if row]
json.dump({"names": names, "rows": rows}, sys.stdout)
