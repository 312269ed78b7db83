// @solution
// @one_graph
//
// @first_is_shortest
// @both
program Jaffar;

// @dialects
{$IFDEF FPC} {$MODE DELPHI} {$ENDIF}
{$IFNDEF PASCALABC} {$APPTYPE CONSOLE} uses SysUtils; {$ENDIF}

const
  MaxSide = 50;
  SecondsPerMove = 5;
// @solution
  // @five_moves
  LevelChange: array[1..5] of longint = (0, 0, 0, 0, 1);
  RowChange: array[1..5] of longint = (-1, 1, 0, 0, 0);
  ColumnChange: array[1..5] of longint = (0, 0, -1, 1, 0);
// @both

type
  TCell = record
    level, row, column: longint;
  end;

var
  levels, rows, columns: longint;
  // @what_is_read
  dungeon: array[1..MaxSide, 1..MaxSide, 1..MaxSide] of char;
  prince, princess: TCell;
  fromFile: boolean;
// @solution
  seen: array[1..MaxSide, 1..MaxSide, 1..MaxSide] of boolean;
  // @long_seconds
  seconds: array[1..MaxSide, 1..MaxSide, 1..MaxSide] of longint;
  // @array_queue
  waiting: array[1..MaxSide * MaxSide * MaxSide] of TCell;
// @both

function CellAt(level, row, column: longint): TCell;
begin
  Result.level := level;
  Result.row := row;
  Result.column := column;
end;

procedure ReadDungeon;
var
  level, row, column: longint;
  line: string;
begin
  readln(levels, rows, columns);
  for level := 1 to levels do
    for row := 1 to rows do
    begin
      // @empty_lines
      repeat
        readln(line);
      until (line <> '') or eof;
      for column := 1 to columns do
      begin
        dungeon[level, row, column] := line[column];
        if line[column] = '1' then prince := CellAt(level, row, column);
        if line[column] = '2' then princess := CellAt(level, row, column);
      end;
    end;
end;

// @starter
function SecondsToPrincess: longint;
begin
  // @your_search
  Result := 0;
end;
// @solution
// @column_stops_a_drop
function IsFree(cell: TCell): boolean;
begin
  Result := (cell.level <= levels)
    and (cell.row >= 1) and (cell.row <= rows)
    and (cell.column >= 1) and (cell.column <= columns)
    and (dungeon[cell.level, cell.row, cell.column] <> 'o');
end;

function SecondsToPrincess: longint;
var
  head, tail, i: longint;
  cell, next: TCell;
begin
  seen[prince.level, prince.row, prince.column] := true;
  seconds[prince.level, prince.row, prince.column] := 0;
  waiting[1] := prince;
  head := 1;
  tail := 1;
  while head <= tail do
  begin
    cell := waiting[head];
    head := head + 1;
    for i := 1 to 5 do
    begin
      next := CellAt(cell.level + LevelChange[i], cell.row + RowChange[i],
        cell.column + ColumnChange[i]);
      if IsFree(next) and not seen[next.level, next.row, next.column] then
      begin
        // @mark_when_pushed
        seen[next.level, next.row, next.column] := true;
        seconds[next.level, next.row, next.column] :=
          seconds[cell.level, cell.row, cell.column] + SecondsPerMove;
        tail := tail + 1;
        waiting[tail] := next;
      end;
    end;
  end;
  Result := seconds[princess.level, princess.row, princess.column];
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
  ReadDungeon;
  writeln(SecondsToPrincess);
  if fromFile then close(output);
end.
