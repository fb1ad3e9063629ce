"""The spells that trip, push, disarm or hold. Each is a record of an effect's numbers."""
