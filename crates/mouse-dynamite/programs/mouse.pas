// @starter
program MouseDynamite;

// @dialects
{$IFDEF FPC} {$MODE DELPHI} {$ENDIF}
{$IFNDEF PASCALABC} {$APPTYPE CONSOLE} uses SysUtils; {$ENDIF}

const
  MaxSide = 400;

var
  rows, columns: longint;
  // @what_is_read
  maze: array[0..MaxSide + 1, 0..MaxSide + 1] of char;
  fromFile: boolean;

// @framed_lines
procedure ReadMaze;
var
  row, column: longint;
  line: string;
begin
  for row := 0 to MaxSide + 1 do
    for column := 0 to MaxSide + 1 do
      maze[row, column] := ' ';
  rows := 0;
  columns := 0;
  while not eof do
  begin
    readln(line);
    rows := rows + 1;
    if length(line) > columns then columns := length(line);
    for column := 1 to length(line) do
      maze[rows, column] := line[column];
  end;
end;

function CanRescue: boolean;
begin
  // @your_search
  Result := false;
end;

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
  if CanRescue then writeln('true') else writeln('false');
  if fromFile then close(output);
end.
