// @solution
// @first_is_shortest
//
// @two_searches
// @both
program Theseus;

// @dialects
{$IFDEF FPC} {$MODE DELPHI} {$ENDIF}
{$IFNDEF PASCALABC} {$APPTYPE CONSOLE} uses SysUtils; {$ENDIF}

const
  MaxSide = 1000;
// @solution
  NEVER = 1000000000;
  RowChange: array[1..4] of longint = (-1, 1, 0, 0);
  ColumnChange: array[1..4] of longint = (0, 0, -1, 1);
// @both

type
  TCell = record
    row, column: longint;
  end;

var
  rows, columns: longint;
  // @what_is_read
  maze: array[1..MaxSide] of string;
  hero, key: TCell;
  fromFile: boolean;
// @solution
  // @long_routes
  moves: array[1..MaxSide, 1..MaxSide] of longint;
  // @array_queue
  waiting: array[1..MaxSide * MaxSide] of TCell;
// @both

function CellAt(row, column: longint): TCell;
begin
  Result.row := row;
  Result.column := column;
end;

procedure ReadMaze;
var
  row: longint;
begin
  readln(rows, columns);
  for row := 1 to rows do
  begin
    readln(maze[row]);
    if pos('T', maze[row]) > 0 then hero := CellAt(row, pos('T', maze[row]));
    if pos('K', maze[row]) > 0 then key := CellAt(row, pos('K', maze[row]));
  end;
end;

// @starter
function Answer: string;
begin
  // @your_search
  Result := IntToStr(0);
end;
// @solution
// @markers_are_floor
function CanEnter(cell: TCell; hasKey: boolean): boolean;
begin
  Result := (cell.row >= 1) and (cell.row <= rows)
    and (cell.column >= 1) and (cell.column <= columns)
    and (maze[cell.row][cell.column] <> '#')
    and (hasKey or (maze[cell.row][cell.column] <> '-'));
end;

// @moves_to_each
procedure SearchFrom(start: TCell; hasKey: boolean);
var
  row, column, head, tail, i: longint;
  cell, next: TCell;
begin
  for row := 1 to rows do
    for column := 1 to columns do
      moves[row, column] := NEVER;
  moves[start.row, start.column] := 0;
  waiting[1] := start;
  head := 1;
  tail := 1;
  while head <= tail do
  begin
    cell := waiting[head];
    head := head + 1;
    for i := 1 to 4 do
    begin
      next := CellAt(cell.row + RowChange[i], cell.column + ColumnChange[i]);
      if CanEnter(next, hasKey) and (moves[next.row, next.column] = NEVER) then
      begin
        // @mark_when_pushed
        moves[next.row, next.column] := moves[cell.row, cell.column] + 1;
        tail := tail + 1;
        waiting[tail] := next;
      end;
    end;
  end;
end;

// @step_off
function MovesToLeave: longint;
var
  row, column: longint;
begin
  Result := NEVER;
  for row := 1 to rows do
    for column := 1 to columns do
      if (row = 1) or (row = rows) or (column = 1) or (column = columns) then
        if moves[row, column] + 1 < Result then Result := moves[row, column] + 1;
end;

function Answer: string;
var
  toKey, toLeave: longint;
begin
  SearchFrom(hero, false);
  toKey := moves[key.row, key.column];
  toLeave := MovesToLeave;
  // @free_exit_first
  if toLeave <> NEVER then
    Result := IntToStr(toLeave)
  else if toKey = NEVER then
    Result := 'No way No key'
  else
  begin
    SearchFrom(key, true);
    toLeave := MovesToLeave;
    if toLeave = NEVER then
      Result := 'No way ' + IntToStr(toKey) + ' No way'
    else
      Result := 'No way ' + IntToStr(toKey) + ' ' + IntToStr(toLeave);
  end;
end;
// @both

begin
  // @files
  fromFile := FileExists('INPUT.TXT');
  if fromFile then
  begin
    assign(input, 'INPUT.TXT');
    reset(input);
    assign(output, 'OUTPUT.TXT');
    rewrite(output);
  end;
  ReadMaze;
  writeln(Answer);
  if fromFile then close(output);
end.
