import java.io.File;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.gephi.graph.api.Edge;
import org.gephi.graph.api.GraphController;
import org.gephi.io.importer.api.ImportController;
import org.gephi.io.processor.plugin.DefaultProcessor;
import org.gephi.project.api.ProjectController;
import org.openide.util.Lookup;

/** Opens each file as Gephi does by default, and lists its edges in FILE.edges: link, source, target, and the label in Base64. */
public class Open {
    public static void main(String[] files) throws Exception {
        var projects = Lookup.getDefault().lookup(ProjectController.class);
        var importer = Lookup.getDefault().lookup(ImportController.class);
        var graphs = Lookup.getDefault().lookup(GraphController.class);
        for (String file : files) {
            projects.newProject();
            var workspace = projects.getCurrentWorkspace();
            importer.process(importer.importFile(new File(file)), new DefaultProcessor(), workspace);
            try (var out = new PrintWriter(file + ".edges", StandardCharsets.UTF_8)) {
                for (Edge edge : graphs.getGraphModel(workspace).getGraph().getEdges().toArray()) {
                    var label = Base64.getEncoder().encodeToString(edge.getLabel().getBytes(StandardCharsets.UTF_8));
                    out.println(edge.getId() + " " + edge.getSource().getId() + " " + edge.getTarget().getId() + " " + label);
                }
            }
        }
        System.exit(0); // Gephi leaves threads running
    }
}
