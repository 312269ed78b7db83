{ Floods the whole maze, then looks along the border. Uses INPUT.TXT and OUTPUT.TXT. }
const inf = 1000000000;
var
  n, m, i, j, ti, tj, ki, kj, head, tail, best, toKey: longint;
  s: array[1..1000] of ansistring;
  d: array[1..1000, 1..1000] of longint;
  qi, qj: array[1..1000000] of smallint;

procedure visit(i, j, moves: longint; hasKey: boolean);
begin
  if (i < 1) or (j < 1) or (i > n) or (j > m) then exit;
  if (s[i][j] = '#') or ((s[i][j] = '-') and not hasKey) or (d[i, j] <= moves) then exit;
  d[i, j] := moves;
  inc(tail); qi[tail] := i; qj[tail] := j;
end;

procedure flood(si, sj: longint; hasKey: boolean);
var i, j: longint;
begin
  for i := 1 to n do for j := 1 to m do d[i, j] := inf;
  head := 0; tail := 0;
  visit(si, sj, 0, hasKey);
  while head < tail do begin
    inc(head); i := qi[head]; j := qj[head];
    visit(i - 1, j, d[i, j] + 1, hasKey); visit(i + 1, j, d[i, j] + 1, hasKey);
    visit(i, j - 1, d[i, j] + 1, hasKey); visit(i, j + 1, d[i, j] + 1, hasKey);
  end;
  best := inf;
  for i := 1 to n do for j := 1 to m do
    if ((i = 1) or (j = 1) or (i = n) or (j = m)) and (d[i, j] < best) then best := d[i, j];
end;

begin
  assign(input, 'input.txt'); reset(input);
  assign(output, 'output.txt'); rewrite(output);
  readln(n, m);
  for i := 1 to n do begin
    readln(s[i]);
    for j := 1 to m do begin
      if s[i][j] = 'T' then begin ti := i; tj := j end;
      if s[i][j] = 'K' then begin ki := i; kj := j end;
    end;
  end;
  flood(ti, tj, false);
  toKey := d[ki, kj];
  if best < inf then writeln(best + 1)
  else if toKey = inf then writeln('No way No key')
  else begin
    flood(ki, kj, true);
    if best < inf then writeln('No way ', toKey, ' ', best + 1)
    else writeln('No way ', toKey, ' No way');
  end;
  close(output);
end.
