# A check may run some of the source, so its death is not the fault of the host.
BEGIN { kill "KILL", $$ }
