{ Faulty: scans every cell for each wave. }
var
  h, m, n, z, y, x, wave: longint;
  line: string;
  cell: array[0..51, 0..51, 0..51] of char;
  d: array[0..51, 0..51, 0..51] of longint;

procedure mark(z, y, x: longint);
begin
  if cell[z, y, x] = '2' then begin writeln(wave * 5); halt end;
  if (cell[z, y, x] = '.') and (d[z, y, x] = 0) then d[z, y, x] := wave + 1;
end;

begin
  readln(h, m, n);
  for z := 1 to h do
    for y := 1 to m do begin
      repeat readln(line) until line <> '';
      for x := 1 to n do begin
        cell[z, y, x] := line[x];
        if line[x] = '1' then d[z, y, x] := 1;
      end;
    end;
  for wave := 1 to h * m * n do
    for z := 1 to h do for y := 1 to m do for x := 1 to n do
      if d[z, y, x] = wave then begin
        mark(z + 1, y, x);
        mark(z, y - 1, x); mark(z, y + 1, x); mark(z, y, x - 1); mark(z, y, x + 1);
      end;
end.
