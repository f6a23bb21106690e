package main
import ("fmt";"os";"path/filepath";"strings";"time";"encoding/json";"runtime/debug"
 "chalkboard/judge/internal/author/paste";"chalkboard/judge/internal/value";"chalkboard/judge/internal/problem")
func one(d string){
 out:=map[string]any{"id":filepath.Base(d)}
 t,_:=os.ReadFile(d+"/README"+map[bool]string{true:"_EN"}[os.Getenv("ZH")==""]+".md"); py,err:=os.ReadFile(d+"/Solution.py")
 if err!=nil||(strings.Contains(string(t[:min(len(t),1200)]),"🔒")!=(os.Getenv("LOCKED")!=""))||strings.Contains(string(py),"pandas")||strings.Contains(string(t[:min(len(t),600)]),"Concurrency"){return}
 defer func(){ if r:=recover();r!=nil{out["err"]=fmt.Sprint("PANIC ",r,string(debug.Stack()))}; json.NewEncoder(os.Stdout).Encode(out)}()
 text,_,_:=strings.Cut(string(t),"## Solutions"); text,_,_=strings.Cut(text,"## 解法")
 t0:=time.Now()
 p,err:=paste.Read("p",text,"",paste.Source{Name:"s.py",Text:string(py)})
 out["ms"]=time.Since(t0).Milliseconds()
 if err!=nil{out["err"]=err.Error();return}
 s:=p.Signature
 var un []string
 un=p.Unchecked
 var types []string
 for _,x:=range s.Params{types=append(types,x.Type.String())}
 out["unread"],out["cons"],out["fn"],out["class"],out["types"],out["unbounded"],out["several"]=un,s.Constraints(),s.Function,s.Class,types,p.Unbounded,p.Several||p.AnyOrder||p.OrderOpen
 if len(os.Args)>2{
  var ins []string; bad:=map[string]string{}
  for i:=range 40{ st:=[]value.Style{value.Dense,value.Edges}[i%4/3]; a:=s.Draw(value.NewSource(uint64(i+1)),st,7); if e:=s.Check(a);e!=nil{bad[string(st)]=e.Error()}else if st==value.Dense{ins=append(ins,value.FormatLines(a...))}}
  k:=0; for range s.Enumerate(3){ if k++;k>20{break}}
  if os.Args[2]=="large"{ t0=time.Now(); n:=min(problem.LargestSize(s),3000); for i:=range 3{ a:=s.Draw(value.NewSource(uint64(i+1)),value.Largest,n); if e:=s.Check(a);e!=nil{bad["largest"]=e.Error()}}; out["lms"]=time.Since(t0).Milliseconds()}
  out["inputs"],out["bad"]=ins,bad
 }
}
func main(){ ds,_:=filepath.Glob(os.Args[1]); for _,d:=range ds{one(d)}}
